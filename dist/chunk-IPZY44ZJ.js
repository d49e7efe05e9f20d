// src/workers/process-tree.ts
import { pidtree } from "./vendor/pidtree.js";
function killGroup(pid) {
  for (const target of [-pid, pid]) {
    try {
      return void process.kill(target, "SIGKILL");
    } catch {
    }
  }
}
async function killTree(pid) {
  const descendants = await pidtree(pid).catch(() => []);
  for (const member of [pid, ...descendants]) killGroup(member);
}

export {
  killGroup,
  killTree
};
