// src/workers/process-table.ts
import { execFile } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { pidtree } from "./vendor/pidtree.js";
async function fromProc(withEnvironment) {
  const read = (pid, file) => readFile(`/proc/${pid}/${file}`, "latin1").catch(() => "");
  const listed = (await readdir("/proc")).filter((name) => /^\d+$/.test(name)).map(async (pid) => ({
    pid: Number(pid),
    // The program's name comes before it, in brackets, and may hold anything.
    ppid: Number(/\) \S (\d+) [^)]*$/.exec(await read(pid, "stat"))?.[1]),
    environment: withEnvironment ? await read(pid, "environ") : void 0
  }));
  return Promise.all(listed);
}
async function fromMacOs() {
  const { stdout } = await promisify(execFile)("/bin/ps", ["-axEww", "-o", "pid=,ppid=,command="], {
    maxBuffer: 2 ** 28
  });
  return [...stdout.matchAll(/^ *(\d+) +(\d+) (.*)$/gm)].map(([, pid, ppid, environment]) => ({
    pid: Number(pid),
    ppid: Number(ppid),
    environment
  }));
}
function listProcesses(withEnvironment) {
  if (process.platform === "linux") return fromProc(withEnvironment);
  return process.platform === "darwin" ? fromMacOs() : pidtree(-1, { advanced: true });
}
async function familyOf(roots, brand) {
  if (roots.length === 0 && process.platform === "win32") return [];
  const all = await listProcesses(brand !== void 0).catch(() => []);
  const branded = all.filter(({ environment }) => brand && environment?.includes(`${brand}=`));
  const family = /* @__PURE__ */ new Set([...roots, ...branded.map(({ pid }) => pid)]);
  for (const member of family) {
    for (const { pid, ppid } of all) if (ppid === member) family.add(pid);
  }
  return [...family];
}

// src/workers/process-tree.ts
var MOST_ROUNDS = 5;
function killGroup(pid) {
  for (const target of [-pid, pid]) {
    try {
      return void process.kill(target, "SIGKILL");
    } catch {
    }
  }
}
async function killFamily(roots, brand) {
  const killed = /* @__PURE__ */ new Set();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const left = (await familyOf(roots, brand)).filter((pid) => !killed.has(pid));
    for (const pid of left) killGroup(pid);
    for (const pid of left) killed.add(pid);
    if (left.length === 0 || !brand) return;
  }
}

export {
  familyOf,
  killGroup,
  killFamily
};
