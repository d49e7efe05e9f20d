import { criterionFor, hiddenByCustomMetric } from '../../formats/criteria.ts'
import { readRules, rulesSchema } from '../../score/rules/read-rules.ts'
import type { Rule } from '../../score/rules/rule.ts'
import { rules, rulesOptions } from '../../score/rules/rules.ts'
import { ruleLoosenings } from '../../score/rules/strictness/rule-loosenings.ts'
import { changesOfOption, compareEach } from './by-metric.ts'
import { defineSetting } from './setting.ts'

export const rulesSetting = defineSetting({
  schema: rulesSchema,
  read(written, node, criteria) {
    const groups = readRules(written, node)
    if (criteria.some(({ name }) => name === rules.name) && rulesOptions(groups))
      node.error(hiddenByCustomMetric(rules.name))
    return groups
  },
  plan({ own, shared, draft, config }) {
    // Whoever says what to answer a tool expects it to ask, and must hear of it if it no longer does.
    const asking = Object.entries(draft.approvals ?? {}).map(([tool, { place }]): Rule => ({
      kind: 'ask_first',
      tool,
      place,
    }))
    const options = rulesOptions(new Map([['askFirst', asking]]), shared, own)
    const brought = options ? [criterionFor(rules, 1, options)] : []
    return { criteria: draft.criteria.toSpliced(config.criteria.length, 0, ...brought) }
  },
  metricOption: 'rules',
  shapesConversation: false,
  loosenings: (before, after) =>
    compareEach(before, after, (was, is) =>
      changesOfOption('rules', was, is)
        .flatMap((change) =>
          (change.before as Rule[]).flatMap((rule) => ruleLoosenings(rule, change.after as Rule[])),
        )
        .map((clause) => ({ kind: 'changed setting', message: `${is.name}: ${clause}.` })),
    ),
})
