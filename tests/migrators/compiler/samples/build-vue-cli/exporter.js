export default 'rows'
