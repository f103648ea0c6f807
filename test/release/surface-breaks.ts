// Compares two texts of the public surface part by part, since an addition also changes the line that it is on.

/** A key, option, argument or type, and each thing that it may be: `number`, `"word"`, `absent`. */
type Parts = Map<string, { readonly parent: string; readonly members: Set<string> }>;

/** What programs give to Freehold. They cannot give a part that did not exist when they were written. */
const INPUT = /^(freehold |action\(|\S+ takes|(Rules|Action|Offer)\b|\w+\.argument \d)/;
/** One more word, or one more variant of an object, is an addition. Any other new member changes the type. */
const ADDABLE = /^".*"$/;

/** Splits where no bracket is open. */
function split(text: string, separators: string): string[] {
  const pieces = [""];
  let depth = 0;
  for (const letter of text.replaceAll("=>", "→")) {
    if ("{[(<".includes(letter)) depth++;
    if ("}])>".includes(letter)) depth--;
    if (depth === 0 && separators.includes(letter)) pieces.push("");
    else pieces[pieces.length - 1] += letter;
  }
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}

function partsOf(surface: string): Parts {
  const parts: Parts = new Map();
  const forms: { owner: string; paths: string[] }[] = [];

  function add(path: string, member: string, parent = "") {
    if (!parts.has(path)) parts.set(path, { parent, members: new Set() });
    parts.get(path)!.members.add(member);
  }

  const addWords = (path: string, words: string[]) => words.forEach((word) => add(path, `"${word}"`));

  function addType(path: string, type: string, parent = "") {
    for (const member of split(type, "|&")) {
      const [, bracket, inner] = /^([{[(])(.*)[}\])]$/.exec(member) ?? [];
      if (member.endsWith("}[]")) addType(path, `[${member.slice(0, -2)}]`, parent);
      else if (bracket === "(") addType(path, inner, parent);
      else if (bracket === "{") addObject(path, inner, parent);
      else if (bracket === "[") {
        const items = split(inner, ",");
        add(path, items.length > 1 ? `list of ${items.length}` : "list", parent);
        items.forEach((item, index) => addType(`${path}[${index}]`, item, path));
      } else add(path, member, parent);
    }
  }

  function addObject(path: string, text: string, parent = "") {
    const fields = split(text, ",;").map((field) => {
      const [, key, optional, type] = /^([\w"-]+)(\?)?:? ?(.*)$/.exec(field)!;
      return { key, type: `${type || "any"}${optional ? "|absent" : ""}` };
    });
    const tag = fields.find(({ key, type }) => key === "type" && type.startsWith('"'));
    const variants = tag ? split(tag.type, "|") : [];
    for (const variant of variants) add(path, variant, parent);
    for (const owner of tag ? variants.map((variant) => `${path}(${variant})`) : [path]) {
      add(owner, "object", tag ? "" : parent);
      forms.push({ owner, paths: fields.map(({ key }) => `${owner}.${key}`) });
      for (const { key, type } of fields) if (key !== tag?.key) addType(`${owner}.${key}`, type, owner);
    }
  }

  function addLibrary(lines: string[]) {
    const [lists, ...declarations] = lines.join("\n").split(/^export /m);
    for (const [, name, words] of lists.matchAll(/^(.+): (.+)$/gm)) addWords(name, words.split(", "));
    for (const declaration of declarations) {
      const text = declaration
        .replaceAll("readonly ", "")
        .replaceAll(/\s+/g, " ")
        .replace(/;? $|;$/, "");
      const [, name, rest] = /^(?:declare )?\w+ (\w+)(?: = )?(.*)$/.exec(text)!;
      const [, parameters, result] = /^\((.*)\): (.*)$/.exec(rest) ?? [];
      if (result === undefined) {
        addType(name, rest);
        continue;
      }
      addType(name, result);
      split(parameters, ",").forEach((parameter, index) => {
        const [, optional, type] = /^(?:\w+|\{.*?\})(\?)?: (.*)$/.exec(parameter)!;
        addType(`${name}.argument ${index + 1}`, optional ? `${type}|absent` : type, name);
      });
    }
  }

  function addCommands(lines: string[]) {
    let command = "";
    for (const line of lines) {
      const option = /^ +(-\S+(?: --\S+)?)(?: ([<[])\S+)?(?: ([^\s(]+))?(?: \(default (.*?)\))?( \(required\))?$/.exec(
        line,
      );
      if (option) {
        const [, flags, bracket, choices, fallback, required] = option;
        for (const flag of flags.split(", ")) {
          const path = `${command} ${flag}`;
          add(path, bracket ? `${bracket === "<" ? "a" : "an optional"} value` : "no value", command);
          if (!required) add(path, "absent");
          if (choices) addWords(path, choices.split("|"));
          else if (bracket) add(path, "any text");
          if (fallback) add(`default of ${path}`, fallback);
        }
      } else if (line.startsWith("levels: ")) addWords("levels", line.split(/[:,] /).slice(1));
      else {
        const [name, ...args] = line.split(" ");
        command = `freehold ${name === "freehold" ? "itself" : name}`;
        add(command, "command");
        args.forEach((arg, index) =>
          addType(`${command} argument ${index + 1}`, arg.startsWith("<") ? "text" : "text|absent", command),
        );
      }
    }
  }

  function addSetting(name: string, text: string) {
    const [, type, values, fallback] = /^(\w+) (.*), default (.*)$/.exec(text)!;
    add(name, type);
    if (values.includes(" to ")) add(name, values);
    else addWords(name, values.split("|"));
    add(`default of ${name}`, fallback);
  }

  function addData(name: string, text: string) {
    if (/(csv|--ledger)$/.test(name)) text.split(",").forEach((column, at) => add(`${name} column ${at + 1}`, column));
    else if (/^(error|fault|refusal\.reason|server events)$/.test(name)) addWords(name, text.split(", "));
    else if (/^(version|state\.\w+)$/.test(name)) addType(name, text);
    else addObject(name, text);
  }

  for (const section of surface.split(/^## /m).slice(1)) {
    const [title, ...lines] = section.trim().split("\n");
    if (title === "Library") addLibrary(lines);
    else if (title === "Commands") addCommands(lines);
    else {
      const addList = (name: string, text: string) => addWords(name, text.split(", "));
      const addLine =
        { Settings: addSetting, Words: addList }[title] ?? (/statuses|routes/.test(title) ? add : addData);
      for (const [, name, text] of lines.map((line) => /^(.*?):(?: |$)(.*)$/.exec(line)!)) addLine(name, text);
    }
  }
  // Where an object has two forms, a key that only one of them has is optional.
  for (const { owner, paths } of forms) {
    const others = forms.filter((form) => form.owner === owner).flatMap((form) => form.paths);
    for (const path of others) if (!paths.includes(path)) add(path, "absent");
  }
  return parts;
}

/** Whether `member` is `released`, or a range of numbers that holds it. */
function covers(member: string, released: string) {
  const [now, then] = [member, released].map((text) => /^(\d+) to (\d+)$/.exec(text)?.slice(1).map(Number));
  return now && then ? now[0] <= then[0] && now[1] >= then[1] : member === released;
}

/** Each way in which `current` would break a program written against `released`. */
export function breaksOf(released: string, current: string): string[] {
  const [before, after] = [partsOf(released), partsOf(current)];
  const breaks: string[] = [];
  for (const [path, { parent, members }] of before) {
    if (!after.has(path)) {
      if (!parent || after.has(parent)) breaks.push(`${path} is gone`);
      continue;
    }
    const [then, now] = [[...members], [...after.get(path)!.members]];
    const lost = then.filter((old) => !now.some((member) => covers(member, old)));
    const gained = now
      .filter((member) => !then.some((old) => covers(member, old)) && !ADDABLE.test(member))
      .filter((member) => member !== "absent" || !INPUT.test(path));
    if (lost.length > 0) breaks.push(`${path} can no longer be ${lost.join(" or ")}`);
    else if (gained.length > 0) breaks.push(`${path} can now be ${gained.join(" or ")}`);
  }
  for (const [path, { parent, members }] of after) {
    const isNeeded = INPUT.test(path) && !members.has("absent");
    if (isNeeded && !before.has(path) && before.has(parent)) breaks.push(`${path} is new and required`);
  }
  return breaks;
}
