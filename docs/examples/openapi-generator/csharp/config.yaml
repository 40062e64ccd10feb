generatorName: csharp
additionalProperties:
  packageName: Tablejudge
  targetFramework: net8.0
