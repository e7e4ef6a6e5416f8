/** Long enough for any browser to have started the download. */
const KEEP_MS = 60_000;

/** Hands the user a file. */
export function download(fileName: string, content: BlobPart, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
