import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomMatch } from '../../tests/support/random-games.ts';
import { gameNamed } from '../games/registry.ts';
import { Match } from '../match/match.ts';
import { patchBetween, patched } from './patch.ts';

const sent = (value) => JSON.parse(JSON.stringify(value));

test('a patch names only what changed, and leaves the old value as it was', () => {
  const old = { hand: ['AS'], piles: [{ size: 1 }, { size: 2 }], last: { seat: 1, card: 'KH' } };
  const next = { hand: [], piles: [{ size: 1 }, { size: 3 }], last: { seat: 1, card: undefined } };
  const patch = patchBetween(old, next);
  expect(patch).toEqual(['hand', [[]], 'piles', [1, ['size', 3]], 'last', { seat: 1 }]);
  expect(patchBetween(old, sent(old))).toEqual([]);
  expect(patched(old, patch).piles[0]).toBe(old.piles[0]);
  expect(old.piles[1].size).toBe(2);
});

test('any value is reached from any other', () => {
  const { object } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, 0, 1, 'a'), tie('list'), tie('object')),
    list: fc.array(tie('value'), { maxLength: 2 }),
    object: fc.dictionary(fc.constantFrom('a', 'b', '0'), fc.option(tie('value'), { nil: undefined })),
  }));
  const isReached = fc.property(object, object, (old, next) => {
    expect(patched(sent(old), sent(patchBetween(old, next)))).toStrictEqual(sent(next));
  });
  fc.assert(isReached, { seed: 54, numRuns: 500 });
});

// This would fail if a view shared anything with the state, which goes on changing.
test.each(['on-point', 'atom'])('patches keep a view of %s true through whole games', (id) => {
  for (const seed of [1, 2, 3]) {
    const { game, setup, lines } = randomMatch(gameNamed(id), seed);
    const match = new Match(game, setup);
    let before = match.view(1);
    let shown = sent(before);
    for (const line of lines) {
      match.play(line);
      const view = match.view(1);
      shown = patched(shown, sent(patchBetween(before, view)));
      expect(shown).toEqual(view);
      before = view;
    }
  }
});
