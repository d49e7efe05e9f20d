import * as z from 'zod'
import { parseValueAt } from '../../formats/parse-node.ts'
import { toolName } from '../../score/rules/literal-names.ts'
import { changedSettings } from '../../text/changes.ts'
import { defineSetting } from './setting.ts'

export const approvalsSetting = defineSetting({
  schema: z.record(z.string(), z.enum(['approve', 'deny'])),
  read: (decisions, node) =>
    Object.fromEntries(
      Object.entries(decisions).map(([tool, decision]) => {
        parseValueAt(node.nearest(tool), toolName, tool)
        return [tool, { decision, place: node.nearest(tool).place }]
      }),
    ),
  plan: ({ own, shared }) => ({ approvals: (own ?? shared) && { ...shared, ...own } }),
  shapesConversation: true,
  loosenings: (before, after) =>
    changedSettings({ approvals: before.approvals }, { approvals: after.approvals }),
})
