/** @satisfies {Record<string, (name: string) => string>} */
export const warnings = {
  package: () => "Take out the package line.",
  "class-name": (name) => `Name the class ${name}.`,
  "input-file": () => "It opens an input file that the judge does not have. Read standard input.",
  "output-file": () => "It writes the answer to a file. Print it to standard output.",
  header: (name) => `The judge does not have the header ${name}.`,
  library: (name) => `The judge does not have the library ${name}.`,
  module: () => "The judge runs a plain script. Use require() instead of import and export.",
  standard: (name) => `It does not compile as C++17. Choose ${name} as the language.`,
  "visual-studio": (name) =>
    `This works in Visual Studio, but can fail on the judge. Write ${name}.`,
};
