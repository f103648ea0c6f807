// A PostgreSQL, a PgBouncer and a Redis of one's own, on loopback and in scratch folders. The benchmark uses these too.
import { type ChildProcess, execFile, execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

export interface Service {
  readonly url: string;
  readonly folder: string;
  /** Stops it without warning, as a power cut would. */
  crash(): Promise<void>;
  start(): Promise<void>;
  /** Stops it for good and deletes its folder. */
  remove(): Promise<void>;
}

/** Debian keeps PostgreSQL's programs off the PATH, and PgBouncer in /usr/sbin. */
const DEBIAN = "/usr/lib/postgresql";

export function programPath(name: string): string | undefined {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  const folders = [...debian, ...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** Below the range that the system hands out, so that it is still free after a restart. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(20_000, 32_000);
    const probe = createServer().listen(port, "127.0.0.1");
    const isFree = await once(probe, "listening").then(Boolean, () => false);
    await new Promise((resolve) => probe.close(resolve));
    if (isFree) return port;
  }
}

/** How to run a program in `folder`. PostgreSQL and PgBouncer refuse to run as root. */
function unprivilegedIn(folder: string): SpawnOptions & { cwd: string } {
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  return { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
}

/** With `tls`, it has a self-signed certificate for localhost, which is server.crt in its folder. */
export async function startPostgres({ tls = false } = {}): Promise<Service> {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "freehold-postgres-")), await freePort()];
  const options = unprivilegedIn(folder);
  const setUp = ["-D", folder, "-U", "freehold", "-A", "trust", "-E", "UTF8", "--no-sync"];
  await promisify(execFile)(programPath("initdb") ?? "initdb", setUp, options);
  const args = ["-D", folder, "-h", "127.0.0.1", "-p", `${port}`, "-k", ""];
  if (tls) {
    const signing = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt";
    await promisify(execFile)("openssl", signing.split(" "), options);
    args.push("-l");
  }
  return run(`postgres://freehold@127.0.0.1:${port}/postgres`, folder, "SIGQUIT", ["postgres", args, options]);
}

/** Pools transactions for every database of `postgres`, with PgBouncer's defaults otherwise. */
export async function startPgBouncer(postgres: Service): Promise<Service> {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "freehold-pgbouncer-")), await freePort()];
  const settings = `[databases]
* = host=127.0.0.1 port=${new URL(postgres.url).port} user=freehold
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
`;
  writeFileSync(join(folder, "pgbouncer.ini"), settings);
  const url = `postgres://freehold@127.0.0.1:${port}/postgres`;
  return run(url, folder, "SIGKILL", ["pgbouncer", ["pgbouncer.ini"], unprivilegedIn(folder)]);
}

export async function startRedis(): Promise<Service> {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "freehold-redis-")), await freePort()];
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--dir", folder];
  return run(`redis://127.0.0.1:${port}`, folder, "SIGKILL", ["redis-server", args, {}]);
}

async function run(
  url: string,
  folder: string,
  signal: NodeJS.Signals,
  [program, args, options]: [string, string[], SpawnOptions],
): Promise<Service> {
  let child: ChildProcess | undefined;
  let ended: Promise<unknown> | undefined;
  const start = (): Promise<void> =>
    new Promise((resolve, reject) => {
      let output = "";
      child = spawn(programPath(program) ?? program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
      for (const stream of [child.stdout, child.stderr])
        stream?.on("data", (text) => {
          output = (output + text).slice(-4000);
          if (/ready to accept connections|process up/i.test(output)) resolve();
        });
      ended = once(child, "close").then(() => reject(new Error(`${program} did not start: ${output}`)), reject);
    });
  const crash = async (): Promise<void> => {
    child?.kill(signal);
    await ended;
  };
  await start();
  return {
    url,
    folder,
    start,
    crash,
    remove: () => crash().then(() => rmSync(folder, { recursive: true, force: true })),
  };
}
