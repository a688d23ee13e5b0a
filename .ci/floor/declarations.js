/** A Stylelint rule for what stylelint-browser-compat lets through: newer functions and keywords, and a missing prefix. */

import stylelint from "stylelint";
import { features, lacking } from "./support.js";

const ruleName = "floor/declarations";
const { properties, types } = features.css;
const functions = { ...types, ...types.color, ...types.image, ...types.gradient, ...types["easing-function"] };

/** Each feature that a declaration uses, with its name. */
function* used({ prop, value, parent }) {
  const code = value.replace(/"[^"]*"/g, '""');
  const twins = parent.nodes.filter((each) => each.prop === prop || each.prop === `-webkit-${prop}`);
  // A declaration before it is the fallback for browsers that drop this one. A variable is never dropped.
  if (twins[0].value !== value && !prop.startsWith("--") && !code.includes("var(")) return;

  if (twins.every((each) => each.prop === prop)) yield [prop, properties[prop]];
  for (const [, name, call] of code.matchAll(/(?<![\w#-])([a-z][a-z-]*)(\()?/g)) {
    yield call ? [`${name}()`, functions[name]] : [`${prop}: ${name}`, properties[prop]?.[name]];
  }
  if (/\(\s*from\s/.test(code)) yield ["A relative colour", types.color.rgb.relative_syntax];
  if (prop === "content" && code.includes(" / ")) yield ["Alternative text", properties.content.alt_text];
}

export default stylelint.createPlugin(ruleName, (_enabled, { optional }) => (root, result) => {
  root.walkDecls((node) => {
    if (optional.includes(node.prop)) return;
    for (const [name, feature] of used(node)) {
      const browsers = lacking(feature);
      if (browsers) stylelint.utils.report({ ruleName, result, node, message: `${name} is not in ${browsers}.` });
    }
  });
});
