export const serve = {
  listening: "Freehold is at {url}",
  howToStop: "Open it in a browser. Press Ctrl+C to stop.",
  notBuilt: "The browser app has not been built. Run: npm run build",
  cannotListen:
    "{code, select, EADDRINUSE {Port {port} is already in use. Choose another with --port, or any free one with --port 0.} EACCES {You do not have permission to use port {port}. Choose one above 1023 with --port.} EADDRNOTAVAIL {{host} is not an address of this computer. Use --host 0.0.0.0 for all of its addresses.} other {Could not listen on {host}, port {port} ({code}). Check that --host names this computer.}}",
  badUrl: "{name} must be an address that begins with {start}",
  noDatabase: "The database ({database}) cannot be opened: {cause}",
  badCertificate:
    "The certificate of the database ({database}) is not trusted: {cause}. To trust it, give the address sslmode=verify-full&sslrootcert=FILE, where FILE holds the certificate or its signer’s, and use the host name that is in the certificate. To encrypt without checking who answers, give it sslmode=no-verify.",
  noSchema:
    "The database ({database}) has no schema for Freehold’s tables. Create the one that search_path names, and let this user use it.",
  noSqlite:
    "Online play is off, because its database, SQLite (libsql), cannot be loaded on this computer ({system}). Games on one device work as usual. To play online, set DATABASE_URL to a PostgreSQL database, or serve from another computer.",
  newerDatabase: "The database ({database}) was made by a newer Freehold. It is untouched; update Freehold to use it.",
};
