/** Why a server would not do as it was asked. */
export const online = {
  "name.too-short": "That name is too short. Two characters or more will do.",
  "name.too-long": "That name is too long. Use at most {max} characters.",
  "name.illegal":
    "That name has a character that this game does not allow. Letters and digits, with no spaces, always work.",
  "name.taken": "Someone at this table already has that name.",
  refused: "The rules do not allow that now.",
  malformed: "The server could not understand the request. It may have been too large.",
  version: "The server runs another version of Freehold. Reload the page, or update the command.",
  "too-fast": "That was too many requests at once. Wait a moment, then try again.",
  "too-many": "The server has reached its limit of tables or connections. Close any spare ones, or try again later.",
  "too-many.log":
    "This table has stored all the moves and messages that it can. A game in play can be finished and downloaded, but chat and new games need a new table.",
  unavailable: "The server cannot reach its database. Play goes on when the database is back.",
  "no-such-table": "No table has that code. Check it with the host: a table that is long unused is deleted.",
  "no-pass": "You no longer have a place at this table.",
  "table-full": "There is no more room at this table.",
  "host-only": "Only the host can do that.",
  "not-now": "That cannot be done now.",
  stale: "The game had moved on, so that answer was not used.",
  "bad-edition": "The server cannot play this edition. Run freehold check on it to see why.",
  "bad-settings": "These rules cannot be played together.",
  "player-count": "These rules do not take that number of players.",
  undelivered: "That did not get through, and nothing was done. Try again.",
  offline: "The server does not answer. Check the connection, and that freehold serve is running.",
};
