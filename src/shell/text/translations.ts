export default { es: {}, zh: {}, de: {}, fr: {}, ar: {} };
