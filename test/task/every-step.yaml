name: every-step
description: Order from the café, using every kind of step
url: https://shop.test/start
goal: Order the customer's usual
allow: [sso.test, "*.pay.test", "localhost:8080"]
facts:
  customer: Zoë O'Brien
  zip: 01234
  order:
secrets:
  password: { env: SHOP_PASSWORD }
  code: { totp_env: SHOP_SEED }
payment: approve
profile: work
budget: { actions: 300, seconds: 90.5 }
steps:
  - type "crème brûlée" into the search box
  - do: close the banner
    optional: true
    timeout_seconds: 2
    selector: "#banner button"
  - browse: /orders/${order}
  - enter: { name: "${customer}", password: "${password}", price: 1.10 }
  - choose: { what: country, option: NO }
  - press: Control+Enter
  - upload: { what: the receipt, file: receipt.pdf }
  - read: { what: the total, into: total }
  - extract: { what: the orders, into: orders, fields: [Number, Total], next: Next page, save: orders.csv }
  - pick: { from: the results, by: lowest price, into: best }
  - verify: { value: "${total}", below: 100.50 }
  - wait_for: { no_text: Loading }
  - stop_before: send the message
  - if:
      condition: { url: /cart }
      then:
        - empty the cart
      else:
        - verify: the cart is empty
  - repeat_until:
      condition: { text: No more results }
      steps: [load more]
      max: 7
  - for_each:
      in: orders
      as: row
      steps:
        - open order ${row.Number}
