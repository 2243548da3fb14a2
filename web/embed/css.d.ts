// The bundler gives a style sheet as its text (scripts/build-web.js).
declare module '*.css' {
  const text: string;
  export default text;
}
