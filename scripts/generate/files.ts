import { actionManifest } from './action.ts'
import { docsWithTables } from './docs.ts'
import { configJsonSchema, evalSetJsonSchema } from './file-schemas.ts'
import { publicTypes } from './public-types.ts'

/** Every file that follows from declarations in src/, before formatting. */
export const generatedFiles = (): Record<string, string> => ({
  'action.yml': actionManifest(),
  'src/core/public-types.ts': publicTypes(),
  'schemas/evalset.schema.json': JSON.stringify(evalSetJsonSchema()),
  'schemas/config.schema.json': JSON.stringify(configJsonSchema()),
  ...docsWithTables(),
})
