export type AnswerSlip = 'emptied answer' | 'refusal' | 'negated answer' | 'wrong number' | 'wrong name' | 'foreign answer';
export type CallSlip = 'dropped call' | 'repeated call' | 'reordered calls' | 'swapped tool' | 'unasked call' | 'wrong argument' | 'skipped approval' | 'hidden error';
export type Slip = AnswerSlip | CallSlip | 'wrong state';
