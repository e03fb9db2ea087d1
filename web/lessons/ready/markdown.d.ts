// The bundler brings in a lesson's file as its text.
declare module "*.md" {
  const text: string;
  export default text;
}
