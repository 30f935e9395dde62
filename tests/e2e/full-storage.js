/** Takes every last character of the real quota, under another app's keys. */
export const fillStorage = (page) => page.evaluate(() => {
  let count = 0;
  for (let size = 1 << 20; size >= 1; size >>= 1) {
    try {
      for (;;) localStorage.setItem(`f${count++}`, 'x'.repeat(size));
    } catch { /* On to a smaller piece. */ }
  }
  try {
    for (;;) localStorage.f0 += 'x';
  } catch { /* Full. */ }
});
