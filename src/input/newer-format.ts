/** Why a file from a later release cannot be read, if it is one. */
export function whyTooNew(noun: string, format: unknown, known: number, verb = 'open'): string | undefined {
  if (typeof format !== 'number' || !Number.isInteger(format) || format <= known) return undefined;
  return `This ${noun} is in format ${format}, and this version of Fifty-Four reads format ${known}. Update Fifty-Four to ${verb} it.`;
}
