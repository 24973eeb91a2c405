/** Makes the window report the size of the emulated screen, since some pages select their layout by `outerWidth`. */
export function emulateWindowSize(): void {
  Object.assign(window, { outerWidth: screen.width, outerHeight: screen.height });
}
