/** Browsers offer the clipboard only over HTTPS. Copying a selection works on a home network too. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  if (document.execCommand('copy')) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}
