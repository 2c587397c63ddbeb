const TOKEN_KEY = 'shed-token'

export const getToken = () => localStorage.getItem(TOKEN_KEY)
export const setToken = token => localStorage.setItem(TOKEN_KEY, token)

export async function call(path, body) {
  const response = await fetch(`https://api.shed.test/v1${path}`, {
    method: body ? 'POST' : 'GET',
    headers: getToken() ? { authorization: `Bearer ${getToken()}` } : {},
    body,
  })
  return response.json()
}
