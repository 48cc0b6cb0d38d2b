openapi: 3.0.3
info: { title: Orders, version: 1.0.0 }
paths:
  /orders/{id}:
    get:
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: The order.
          content:
            application/json:
              schema:
                type: object
                required: [total]
                properties:
                  total: { type: integer }
                  status: { type: string, enum: [open, paid] }
