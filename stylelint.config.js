import browserslist from "browserslist";

// A browser that lacks one of these ignores it, and nothing is lost but polish.
const optional = [
  "contain-intrinsic-size",
  "content-visibility",
  "cursor",
  "forced-color-adjust",
  "overscroll-behavior",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
  "-webkit-tap-highlight-color",
];

export default {
  plugins: ["stylelint-browser-compat", "./.ci/floor/declarations.js"],
  rules: {
    "plugin/browser-compat": [
      true,
      { browserslist: browserslist(), allow: { features: optional.map((name) => `properties.${name}`), partialImplementation: true } },
    ],
    "floor/declarations": [true, { optional }],
    // Nesting is newer than the floor, and neither rule above sees it.
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "supports", "container", "keyframes"] }],
  },
};
