export const statement = {
  rules: "Problem",
  input: "Input",
  output: "Output",
  limits: "Limits",
  sampleInput: "Sample input",
  sampleOutput: "Sample output",
  why: "Explanation",
  judges: "On the judges",
  copy: "Copy the statement",
};
