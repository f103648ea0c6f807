export const serve = {
  listening: "Freehold is at {url}",
  howToStop: "Open it in a browser. Press Ctrl+C to stop.",
  notBuilt: "The browser app has not been built. Run: npm run build",
  cannotListen:
    "{code, select, EADDRINUSE {Port {port} is already in use. Choose another with --port, or any free one with --port 0.} EACCES {You do not have permission to use port {port}. Choose one above 1023 with --port.} EADDRNOTAVAIL {{host} is not an address of this computer. Use --host 0.0.0.0 for all of its addresses.} other {Could not listen on {host}, port {port} ({code}). Check that --host names this computer.}}",
  badUrl: "{name} must be an address that begins with {start}",
  noDatabase: "The database ({database}) cannot be opened: {cause}",
  newerDatabase: "The database ({database}) was made by a newer Freehold. It is untouched; update Freehold to use it.",
};
