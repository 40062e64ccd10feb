generatorName: java
library: native
parameterNameMappings:
  wait: waitSeconds  # Java's Object has a wait() of its own
additionalProperties:
  openApiNullable: false
  useSingleRequestParameter: true  # or each new query parameter changes a method's signature
  useOneOfDiscriminatorLookup: true  # pick an action's or an event's class by its `type`
