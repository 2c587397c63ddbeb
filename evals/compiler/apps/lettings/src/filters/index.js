export default {
  money: (value, digits = 2) => process.env.VUE_APP_CURRENCY + Number(value || 0).toFixed(digits).replace(/\B(?=(\d{3})+(?!\d))/g, ','),
  date: value => new Date(value).toISOString().slice(0, 10),
  capitalize: value => (value ? value[0].toUpperCase() + value.slice(1) : '')
};
