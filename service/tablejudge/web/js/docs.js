// Starts Swagger UI on the service's own OpenAPI document.

async function start() {
  const [spec, games] = await Promise.all([
    fetch("openapi.json").then((answer) => answer.json()),
    fetch("v1/games"),
  ]);
  // "Try it out" must keep any prefix that the service is under.
  spec.servers = [{ url: new URL(".", location.href).href.slice(0, -1) }];
  if (games.status !== 401) forgetKeys(spec);
  SwaggerUIBundle({
    spec,
    dom_id: "#docs",
    validatorUrl: null, // the default sends the document's address to another host
    deepLinking: true,
    tryItOutEnabled: true,
    defaultModelsExpandDepth: 0,
  });
}

// This service has no API keys, so no route shows a padlock for one.
function forgetKeys(spec) {
  delete spec.components.securitySchemes.key;
  for (const operation of Object.values(spec.paths).flatMap(Object.values)) {
    if (operation.security.some((way) => "key" in way)) operation.security = [];
  }
}

start();
