export const saves = {
  damaged: "{file} is damaged, so it has been left as it is.",
  damagedAt: "{file} is damaged at {place}, so it has been left as it is.",
  empty: "{file} is empty, so it has been left as it is.",
  foreign: "{file} is not a Freehold save, so it has been left as it is.",
  newer: "{file} was saved by a newer version of Freehold, so it has been left as it is until you update.",
  oversized: "{file} is larger than the {megabytes} MB that a save may be, so it has been left as it is.",
  "other-edition": "{file} is a save of another edition ({edition}), so it has been left as it is.",
  "not-a-file": "{file} is not an ordinary file, so it has been left as it is.",
  inaccessible: "Could not read {file}: {reason}.",

  write: "Could not save to {file}: {reason}.",
  remove: "Could not remove {file}: {reason}.",

  "disk-full": "the disk is full",
  "read-only": "the folder is read-only",
  "no-permission": "you do not have permission",
  "not-a-folder": "part of that path is not a folder",
  "too-large": "the game has grown too large for one file",
  other: "the system reported an error ({code})",
};
