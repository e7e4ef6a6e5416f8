import { expect, test } from 'vitest';
import { Openings } from './openings.ts';

test.each([1, 2, 5])('%i processes together let an address open its tables, and no more', async (processes) => {
  let [opened, asked] = [0, 0];
  const store = {
    async ask() {
      asked++;
      return opened;
    },
  };
  const all = Array.from({ length: processes }, () => new Openings(store, 300));
  for (let tries = 0; tries < 300; tries++) if (await all[tries % processes].allowsAnother('home')) opened++;
  expect([opened, asked < 200]).toEqual([300, true]);
  expect(await Promise.all(all.map((each) => each.allowsAnother('home')))).not.toContain(true);
});
