export function isLoopback(address: string): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);
}

/** The folder that a page is in, which is where its server answers. */
export function serverOf(page: string): string {
  return new URL(".", page).href;
}

/** The address to give to others: the page's own, unless that works only on this computer. */
export function sharedServer(page: string, publicUrl: string | null): string {
  return publicUrl && isLoopback(page) ? publicUrl : serverOf(page);
}
