const useLocalize = {
  create: (context) => ({
    "MemberExpression[object.property.name='i18n'][property.name=/^(localize|format)$/]": (node) =>
      context.report({ node, message: "Use localize(), whose key the compiler checks." }),
  }),
};

/** The project's own rules, as a plugin for `oxlint.config.js`. */
export default { meta: { name: "tavern" }, rules: { "use-localize": useLocalize } };
