/** What a page's catalogue gives its scripts, in English. */

globalThis.gettext = (text) => text;
globalThis.pgettext = (_context, text) => text;
