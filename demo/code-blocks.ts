// Colours the HTML in each code block, and gives the block a button that copies it.

const TOKENS = /(<\/?[\w-]+|\/?>|\[\/?puzzle|\](?=\s|$))|("[^"]*")/g;

function highlight(code: Element): void {
  const text = code.textContent;
  if (!/^\s*[<[]/.test(text)) return;
  const parts: (string | Node)[] = [];
  let end = 0;
  for (const { 0: token, 1: tag, index } of text.matchAll(TOKENS)) {
    parts.push(
      text.slice(end, index),
      Object.assign(document.createElement('span'), { className: tag ? 'tag' : 'value', textContent: token }),
    );
    end = index + token.length;
  }
  code.replaceChildren(...parts, text.slice(end));
}

for (const code of document.querySelectorAll('pre > code')) {
  const button = Object.assign(document.createElement('button'), {
    className: 'copy',
    type: 'button',
    textContent: 'Copy',
  });
  const say = (text: string): void => {
    button.textContent = text;
    setTimeout(() => (button.textContent = 'Copy'), 1500);
  };
  const select = (): void => {
    getSelection()?.selectAllChildren(code);
    say('Selected');
  };
  // A page served over plain http has no clipboard.
  button.onclick = () =>
    navigator.clipboard ? navigator.clipboard.writeText(code.textContent).then(() => say('Copied'), select) : select();
  code.after(button);
  highlight(code);
  code.addEventListener('rewritten', () => highlight(code));
}
