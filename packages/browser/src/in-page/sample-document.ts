/** Fills a blank document with the common kinds of element, layout and font, and lays them out. */
export function renderSampleDocument(): void {
  if (location.href !== 'about:blank') return;
  const text = String.fromCharCode(...Array.from({ length: 64 }, (_, index) => 63 + index), 32, 48, 49, 50);
  const paragraphs = ['serif', 'sans-serif', 'monospace', 'Arial'].map(
    (font) => `<div style="font-family:${font}"><h1>${text}</h1><p>${text} <a href="/">a</a> <i>a</i><br>a</p></div>`,
  );
  document.body.innerHTML = `<style>td, li > a { border: 1px solid; background: #eee }</style>${paragraphs.join('')}
    <table><tr><th>a<td>a</table><ul><li><a>a</a></ul><img alt="a" width="20">
    <form><input value="a"><input type="checkbox"><select><option>a</select><button>a</button></form>
    <div style="display:flex;float:left"><p>a</div><div style="display:grid;position:absolute"><p>a</div>`;
  document.body.getBoundingClientRect();
}

export function clearSampleDocument(): void {
  if (location.href === 'about:blank') document.body.replaceChildren();
}
