export const mark = (element, { value }) => (element.title = value)
