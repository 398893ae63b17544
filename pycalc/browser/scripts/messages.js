// The requests that the page sends to Python. messages.py describes them, and their replies.
export const requests = {
  answer: ({ key, texts, download }) => ({ type: "answer", key, texts, download }),
  resume: ({ key }) => ({ type: "resume", key }),
  draw: ({ fields, texts }) => ({ type: "draw", fields, texts }),
  edit: ({ field, texts, action }) => ({
    type: "edit",
    field,
    texts,
    do: action.do,
    at: action.at,
    values: action.values,
  }),
  sheets: ({ texts }) => ({ type: "sheets", texts }),
  act: ({ tool, action, data }) => ({ type: "act", tool, action, data }),
  run: ({ code }) => ({ type: "run", code }),
  open: ({ field, data }) => ({ type: "open", field, data }),
};
