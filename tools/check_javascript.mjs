// Lints and type-checks every JavaScript file in the repository but those in check_javascript.skip.
//
//   npm ci && npm run check           all of them
//   npm run check -- FILE...          only these
//
// Plain `tsc` will not do: it also reports on a skipped file as soon as a checked one imports it.

import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";
import ts from "typescript";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const CLIENT = path.join(ROOT, "worldhost", "clients", "web");

/**
 * Resolves an import as tsc would, but for a way up to "client/", the address of the browser client's files.
 * @param {ts.CompilerOptions} options
 * @returns {ts.CompilerHost}
 */
function hostFor(options) {
  const host = ts.createCompilerHost(options);
  host.resolveModuleNameLiterals = (literals, importer) =>
    literals.map(({ text }) => {
      const name = text.replace(/^(?:\.{0,2}\/)+client\//, `${CLIENT}/`);
      return ts.resolveModuleName(name, importer, options, host);
    });
  return host;
}

/** @param {string[]} files */
function typeFaults(files) {
  const { config } = ts.readConfigFile(path.join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const host = hostFor(options);
  const program = ts.createProgram(files, options, host);
  const faults = files.flatMap((name) => {
    const file = program.getSourceFile(name);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
  });
  return ts.formatDiagnostics([...errors, ...program.getOptionsDiagnostics(), ...faults], host);
}

function lockFaults() {
  if (!readFileSync(path.join(ROOT, "package-lock.json"), "utf8").includes('"resolved"')) return "";
  return "package-lock.json names a registry. Write it with: npm install --omit-lockfile-registry-resolved\n";
}

const named = process.argv.slice(2).map((name) => path.resolve(name));
const eslint = new ESLint({ cwd: ROOT, warnIgnored: false });
const linted = await eslint.lintFiles(named.length ? named : ["."]);
const formatter = await eslint.loadFormatter("stylish");
const files = linted.map(({ filePath }) => filePath);
const faults = (await formatter.format(linted)) + typeFaults(files) + lockFaults();
console.log(faults || `No faults in ${files.length} files.`);
process.exitCode = faults ? 1 : 0;
