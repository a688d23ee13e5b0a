/**
 * An ESLint rule against what the floor lacks. It asks TypeScript what each name is, since a linter that goes by names
 * alone sees `Object.groupBy` but neither `element.togglePopover` nor `list.toSorted`.
 */

import ts from "typescript";
import { features, lacking } from "./support.js";

const ROOT = new URL("../..", import.meta.url).pathname;
let program;

function typedProgram() {
  if (program) return program;
  const { config } = ts.readConfigFile(`${ROOT}tsconfig.json`, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  return (program = ts.createProgram(fileNames, options));
}

/** The program and the file in it, with the text that ESLint has, which may not be saved yet. */
function load(path, text) {
  const saved = typedProgram();
  if (saved.getSourceFile(path)?.text === text) return saved;
  const options = saved.getCompilerOptions();
  const host = ts.createCompilerHost(options);
  const read = host.readFile;
  host.readFile = (name) => (name === path ? text : read(name));
  return ts.createProgram([path], options, host);
}

/** The names of a type and of all that it extends. */
function lineage(type) {
  if (type.isUnion()) return type.types.flatMap(lineage);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name.replace(/^Readonly|Constructor$/, ""), ...bases.flatMap(lineage)];
}

function described(name) {
  return features.api[name] ?? features.javascript.builtins[name] ?? features.javascript.builtins.Intl[name];
}

/** MDN's entries for an identifier that the browser provides. */
function featuresOf(node, checker, typed) {
  const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
  if (!declarations.some((each) => typed.isSourceFileDefaultLibrary(each.getSourceFile()))) return [];
  const { parent, text: name } = node;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) return [described(name) ?? features.api.Window[name]];
  const receiver = checker.getApparentType(checker.getTypeAtLocation(parent.expression).getNonNullableType());
  const owners = [parent.expression.getText(), ...lineage(receiver), ...declarations.map((each) => each.parent.name?.text)];
  return owners.map(described).map((owner) => owner?.[name] ?? owner?.[`${name}_static`]);
}

export default {
  meta: { type: "problem", schema: [{ type: "array", items: { type: "string" } }] },
  create({ filename, sourceCode, report, options: [optional = []] }) {
    const typed = load(filename, sourceCode.text);
    const checker = typed.getTypeChecker();
    const visit = (node) => {
      if (ts.isIdentifier(node) && !optional.includes(node.text)) {
        const browsers = lacking(featuresOf(node, checker, typed).find(Boolean));
        if (browsers) report({ loc: sourceCode.getLocFromIndex(node.getStart()), message: `${node.text} is not in ${browsers}.` });
      }
      ts.forEachChild(node, visit);
    };
    return { Program: () => visit(typed.getSourceFile(filename)) };
  },
};
