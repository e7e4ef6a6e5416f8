export const EMOTES = ['hello', 'nice', 'oops', 'thinking', 'thanks', 'good-game'] as const;

export type Emote = (typeof EMOTES)[number];

export const EMOTE_WORDS: Record<Emote, string> = {
  hello: 'Hello!',
  nice: 'Nice move!',
  oops: 'Oops!',
  thinking: 'Let me think…',
  thanks: 'Thanks!',
  'good-game': 'Good game!',
};
