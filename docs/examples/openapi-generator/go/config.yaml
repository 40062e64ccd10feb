generatorName: go
additionalProperties:
  packageName: tablejudge
  withGoMod: false
  enumClassPrefix: true  # or both games declare CLOSED
  useOneOfDiscriminatorLookup: true  # pick an action's or an event's class by its `type`
  disallowAdditionalPropertiesIfNotPresent: false  # answers may gain fields
