openapi: 3.0.3
info: { title: Orders, version: 1.1.0 }
paths:
  /orders/{orderId}:
    get:
      parameters:
        - { name: orderId, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: The order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Order" }
components:
  schemas:
    Order:
      type: object
      required: [total]
      properties:
        status: { type: string, enum: [paid, open] }
        total: { type: integer }
        note: { type: string }
