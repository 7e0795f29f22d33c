import type { Project } from "../story.ts";

export const storefront: Project = {
  name: "storefront",
  callers: ["src/routes/checkout.ts", "src/routes/account.ts", "src/app.ts"],
  testCommand: "pnpm vitest run",
  passed: (test, count) => ` ✓ ${test}\n\n      Tests  ${count} passed (${count})`,
  failed: (test, failure, count) =>
    ` FAIL  ${test}\n${failure}\n\n      Tests  1 failed | ${count - 1} passed (${count})`,
  stories: [
    {
      issue: "SHOP-123",
      pullRequest: 45,
      branch: "fix/cart-rounding",
      title: "Cart total is a cent off with percentage coupons",
      query: "rounding discount",
      report:
        "The cart shows 53.97 but we charge 53.98 when a 10% coupon is applied to three items. Support has nine tickets about it.",
      file: "src/cart/totals.ts",
      symbol: "applyCoupon",
      source: `export function applyCoupon(lines: CartLine[], coupon: Coupon): Cents {
  const factor = 1 - coupon.percent / 100;
  return sum(lines.map((line) => Math.round(line.cents * factor)));
}`,
      before: "sum(lines.map((line) => Math.round(line.cents * factor)))",
      after: "Math.round(sum(lines.map((line) => line.cents)) * factor)",
      test: "cart totals > matches the charged amount",
      failure: "AssertionError: expected 5397 to be 5398\n    at src/cart/totals.test.ts:41:38",
      hunch:
        "One cent, and only with several items. That smells like the order of operations rather than floating point.",
      cause:
        "The cart is rounding the discount on every line, while the payment service rounds once on the subtotal. With three lines the halves add up to a whole cent.",
      objection: "Should we just move to a decimal library everywhere?",
      decision:
        "No. Amounts are already integer cents, so precision is not the problem, and a decimal type would round per line in the same way. We round once, on the subtotal, because that is the figure on the invoice.",
      risk: "Partial refunds still work per line, so the last refunded item has to absorb the remainder.",
    },
    {
      issue: "SHOP-187",
      pullRequest: 52,
      branch: "fix/token-refresh-race",
      title: "Shoppers are signed out in the middle of checkout",
      query: "refresh token race",
      report:
        "People get bounced to the login page during checkout, mostly after leaving the tab open for a while. I can't reproduce it on a fast connection.",
      file: "src/auth/session.ts",
      symbol: "refreshAccessToken",
      source: `let pending: Promise<Tokens> | undefined;

export function refreshAccessToken(): Promise<Tokens> {
  return api.post("/oauth/token", { grant_type: "refresh_token" });
}`,
      before: 'return api.post("/oauth/token", { grant_type: "refresh_token" });',
      after:
        'pending ??= api.post("/oauth/token", { grant_type: "refresh_token" }).finally(() => (pending = undefined));\n  return pending;',
      test: "session > survives two requests after expiry",
      failure:
        "HttpError: 401 invalid_grant\n    at refreshAccessToken (src/auth/session.ts:4:14)\n    at async Promise.all (index 1)\n    at async loadCheckout (src/routes/checkout.ts:27:3)",
      hunch:
        "Checkout loads the cart and the addresses in parallel. If both see an expired session, both will try to renew it.",
      cause:
        "Two requests race to use the same refresh token. The first rotates it, the second looks like a replay, and the identity provider revokes the whole family.",
      objection: "Could we turn rotation off instead? It's one checkbox.",
      decision:
        "We keep rotation: it is what limits the damage of a stolen session. Sharing one in-flight promise removes the double request and costs two lines.",
      risk: "Two browser tabs do not share the promise. A Web Lock would close that gap.",
    },
    {
      issue: "SHOP-214",
      pullRequest: 58,
      branch: "perf/order-history",
      title: "Order history takes six seconds for frequent buyers",
      query: "connection pool",
      report:
        "The order history page times out for wholesale accounts, and everything else slows down while it loads. p95 went from 300 ms to 6 s.",
      file: "src/orders/history.ts",
      symbol: "loadOrderHistory",
      source: `export async function loadOrderHistory(customerId: string) {
  const orders = await db.orders.byCustomer(customerId);
  const items = await Promise.all(orders.map((order) => db.items.byOrder(order.id)));
  return attachItems(orders, items.flat());
}`,
      before: "Promise.all(orders.map((order) => db.items.byOrder(order.id)))",
      after: "db.items.byOrders(orders.map((order) => order.id))",
      test: "order history > loads 400 orders",
      failure:
        "Error: timeout exceeded when trying to connect\n    at node_modules/pg-pool/index.js:45:11\n    at async loadOrderHistory (src/orders/history.ts:3:17)",
      hunch:
        "Other pages suffer at the same moment, so something shared is being used up. The time grows with the number of orders.",
      cause:
        "It is an N+1 query. An account with 400 orders fires 400 selects at once, which drains the connection pool of 20 and makes every other request wait.",
      objection: "What about caching the page in Redis?",
      decision:
        "We decided against a cache: order status changes from four places, and each would need to invalidate it. One batched query takes 38 ms and is never stale.",
      risk: "The page still has no pagination, so the largest account gets a 2 MB response.",
    },
  ],
};
