// Lets a program that was written for a web page ask and print under Node.js.
let answers;
globalThis.prompt = () => {
  answers = answers || require("fs").readFileSync(0, "utf8").split("\n");
  return answers.shift();
};
globalThis.alert = console.log;
globalThis.document = {
  write: (...texts) => process.stdout.write(texts.join("").replace(/<br ?\/?>|<\/p>/gi, "\n")),
  writeln: (...texts) => document.write(...texts, "\n"),
};
