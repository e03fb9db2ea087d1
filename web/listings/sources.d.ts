// build.js loads these files as text.
declare module "*.c" {
  const source: string;
  export default source;
}
declare module "*.java" {
  const source: string;
  export default source;
}
declare module "*.py" {
  const source: string;
  export default source;
}
