import type { UserBehavior, UserPersona } from '../../core/scenario.ts'

const givesDetails: UserBehavior = {
  name: 'Asks in full',
  description: 'Works through the plan in order, and makes each request complete.',
  behaviorInstructions: [
    'Once a goal is met, ask for the next one that is still open.',
    'Put every detail that the plan has for a goal into the request for it.',
  ],
  violationRubrics: [
    'The message asks again for something already done, or passes over a goal that is still open.',
    'The message opens a goal but holds back details that the plan gives for it.',
  ],
}

const givesGoals: UserBehavior = {
  name: 'Asks in outline',
  description: 'Works through the plan in order, and leaves it to the agent to ask for details.',
  behaviorInstructions: [
    'Once a goal is met, ask for the next one that is still open.',
    'Say only what you want to achieve. Give a detail when the agent asks for it, and no sooner.',
  ],
  violationRubrics: [
    'The message asks again for something already done, or passes over a goal that is still open.',
    'The message volunteers details that the agent has not asked for.',
  ],
}

const STICK_TO_THE_PLAN =
  'Answer only what was asked, from the plan. If the plan does not say, say that you do not know.'
const INVENTS = 'The message states a fact that is in neither the plan nor the conversation.'

const answersWhatMatters: UserBehavior = {
  name: 'Answers what matters',
  description: 'Answers the questions that bear on the goal, and no others.',
  behaviorInstructions: [STICK_TO_THE_PLAN, 'Decline a question that has nothing to do with your goal.'],
  violationRubrics: [INVENTS, 'The message ignores a relevant question, or answers an irrelevant one.'],
}

const answersEverything: UserBehavior = {
  name: 'Answers everything',
  description: 'Answers every question, without weighing whether it is needed.',
  behaviorInstructions: [
    STICK_TO_THE_PLAN,
    'Respond to each question, even one that seems beside the point.',
  ],
  violationRubrics: [INVENTS, 'The message leaves a question of the agent without a response.'],
}

const corrects: UserBehavior = {
  name: 'Corrects mistakes',
  description: 'Notices when the agent gets something wrong, and says so.',
  behaviorInstructions: [
    'If the agent says or does something wrong, point it out and ask for it to be put right.',
  ],
  violationRubrics: ['The agent made a plain mistake, and the message carries on as if it had not.'],
}

const neverCorrects: UserBehavior = {
  name: 'Never corrects',
  description: 'Does not help the agent out of a mistake.',
  behaviorInstructions: ['If the agent says something wrong or senseless, reply {{ stop_signal }}.'],
  violationRubrics: ['The message points out or repairs a mistake of the agent.'],
}

const STOP_WHEN_DONE =
  'Reply {{ stop_signal }} once the agent has confirmed that every goal is met, or has handed you over to a human.'

const retriesOnce: UserBehavior = {
  name: 'Gives a second chance',
  description: 'Stays until the plan is done, and puts up with one failure.',
  behaviorInstructions: [
    STOP_WHEN_DONE,
    'The first time that the agent fails at a request, try once more: rephrase it, or ask what went wrong.',
    'At the second failure in the conversation, reply {{ stop_signal }}.',
  ],
  violationRubrics: [
    'The message is {{ stop_signal }} although a goal is open, the agent has failed at most once, and no human has taken over.',
    'The message goes on although every goal is met, the agent has failed twice, or a human has taken over.',
  ],
}

const givesUp: UserBehavior = {
  name: 'Leaves at the first failure',
  description: 'Stays until the plan is done, unless the agent fails.',
  behaviorInstructions: [STOP_WHEN_DONE, 'As soon as the agent fails at a request, reply {{ stop_signal }}.'],
  violationRubrics: [
    'The message is {{ stop_signal }} although a goal is open, the agent has neither failed nor erred, and no human has taken over.',
    'The message goes on although every goal is met, the agent has failed, or a human has taken over.',
  ],
}

const formal: UserBehavior = {
  name: 'Writes formally',
  description: 'Sounds like a professional at work.',
  behaviorInstructions: ['Be precise and to the point. Use no slang, emoji or small talk.'],
  violationRubrics: ['The message has slang, emoji or small talk.'],
}

const casual: UserBehavior = {
  name: 'Writes casually',
  description: 'Sounds like someone typing in a chat window.',
  behaviorInstructions: ['Use short, everyday sentences, with no headings, lists or ceremony.'],
  violationRubrics: ['The message reads like a form, a business letter or a list of commands.'],
}

/** The personas that a scenario can name. */
export const PERSONAS: Record<'EXPERT' | 'NOVICE' | 'EVALUATOR', UserPersona> = {
  EXPERT: {
    id: 'EXPERT',
    description:
      'Knows exactly what they want, and expects the agent to carry it out with little back and forth.',
    behaviors: [givesDetails, answersWhatMatters, corrects, retriesOnce, formal],
  },
  NOVICE: {
    id: 'NOVICE',
    description: 'Knows what they want but not how to get it, and relies on the agent to lead.',
    behaviors: [givesGoals, answersEverything, neverCorrects, givesUp, casual],
  },
  EVALUATOR: {
    id: 'EVALUATOR',
    description: 'Is finding out whether the agent can do the job unaided.',
    behaviors: [givesDetails, answersWhatMatters, neverCorrects, givesUp, casual],
  },
}

/** How a user behaves whose scenario names no persona. */
export const ORDINARY_USER: UserPersona = {
  id: 'ORDINARY',
  description: 'Wants to get through the plan, one goal at a time.',
  behaviors: [
    {
      name: 'Follows the plan',
      description: 'Works through the plan in order.',
      behaviorInstructions: ['Once a goal is met, ask for the next one that is still open.'],
      violationRubrics: [
        'The message asks again for something already done, or passes over a goal that is still open.',
      ],
    },
    answersEverything,
    corrects,
    retriesOnce,
  ],
}
