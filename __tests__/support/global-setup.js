import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Gives this run of jest a folder for its bundle and its projects. KEEP_TEST_FILES=1 leaves it behind. */
export default function setUp() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'adk-gate-test-')))
  process.env.TEST_RUN_FOLDER = folder
  // Without these, Google's auth libraries and LiteLLM dial out unasked.
  process.env.NO_GCE_CHECK = 'true'
  process.env.METADATA_SERVER_DETECTION = 'none'
  process.env.LITELLM_LOCAL_MODEL_COST_MAP = 'True'
  process.once('exit', () => {
    if (process.env.KEEP_TEST_FILES) console.error(`The tests' files are in ${folder}`)
    else rmSync(folder, { recursive: true, force: true })
  })
}
