// Publishes the schema of sets. A test fails until this has been run after a change to a Character's schema.
import { writeFileSync } from 'node:fs';
import { setJsonSchema } from '../src/catalog/sets/json-schema.ts';

writeFileSync(new URL('../docs/set.schema.json', import.meta.url), JSON.stringify(setJsonSchema(), null, 2));
