generatorName: python
additionalProperties:
  packageName: tablejudge_client
  useOneOfDiscriminatorLookup: true  # pick an action's or an event's class by its `type`
  disallowAdditionalPropertiesIfNotPresent: false  # answers may gain fields
