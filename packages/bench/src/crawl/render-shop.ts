import { generateText, getProductPage, type ProductPage } from './catalog.ts';

export const STYLE_SHEET = `body{margin:0;font:16px sans-serif}.visually-hidden{position:absolute;width:1px;height:1px;
overflow:hidden;clip:rect(0,0,0,0)}.site-nav__list,.breadcrumbs ol,.rating,.product__meta{display:flex;gap:12px}
.mega-menu,.cart-drawer{display:none}.product,.card-grid,.site-footer{display:grid;grid-template-columns:repeat(4,1fr)}
.card__title,.card__price{display:block}.icon{width:16px;height:16px}`;

const repeatHtml = (count: number, render: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => render(index)).join('\n');

function renderLink(className: string, seed: number): string {
  const label = generateText(seed, 2);
  const path = `/collections/${label.toLowerCase().replace(' ', '-')}`;
  return `        <li class="${className}__item"><a class="${className}__link link link--subtle" href="${path}" data-track="nav">${label}</a></li>`;
}

const HEADER = `<a class="visually-hidden" href="#main">Skip to content</a>
<div class="announcement" role="region"><p>Free delivery on orders over $75.00</p></div>
<header class="site-header"><a class="logo" href="/">Home Goods</a>
  <form class="search" action="/search"><input type="search" name="q" placeholder="Search"><button>Search</button></form>
  <nav class="site-nav" aria-label="Main"><ul class="site-nav__list">${repeatHtml(
    10,
    (menu) => `<li class="site-nav__item"><button aria-expanded="false">${generateText(menu, 1)}</button>
      <div class="mega-menu"><ul class="mega-menu__list">${repeatHtml(24, (item) => renderLink('mega-menu', menu * 50 + item))}</ul></div></li>`,
  )}</ul></nav>
  <aside class="cart-drawer"><h2>Your cart</h2><p>Your cart is empty.</p></aside></header>`;

const FOOTER = `<footer class="site-footer">${repeatHtml(
  4,
  (column) =>
    `<section><h2>${generateText(column + 900, 1)}</h2><ul>${repeatHtml(10, (item) => renderLink('site-footer', 1000 + column * 50 + item))}</ul></section>`,
)}<p class="site-footer__legal">Home Goods &copy; All rights reserved.</p></footer>`;

/** The site's script contains its source, so it references no outer variable. */
function renderMain(page: ProductPage): string {
  const star =
    '<svg class="icon icon--star" viewBox="0 0 24 24" aria-hidden="true"><path d="M12 2l3.1 6.3 6.9 1-5 4.9 1.2 6.8-6.2-3.2-6.2 3.2 1.2-6.8-5-4.9 6.9-1z"/></svg>';
  const renderImage = (index: number, alt: string): string =>
    `<img class="media__image" src="/images/${index}-400.jpg" srcset="/images/${index}-400.jpg 400w, /images/${index}-800.jpg 800w" width="400" height="400" loading="lazy" alt="${alt}">`;
  const reviews = page.reviews.map(
    ({
      author,
      stars,
      text,
    }) => `<li class="review"><div class="rating" role="img" aria-label="${stars} out of 5">${star.repeat(stars)}</div>
      <p class="review__author">${author}</p><p class="review__text">${text}</p><button class="button button--plain">Helpful</button></li>`,
  );
  const cards = page.related.map(
    ({
      index,
      name,
      brand,
      price,
    }) => `<li class="card"><a class="card__link" href="/products/${index}"><div class="media">${renderImage(index, name)}</div>
      <span class="card__title">${name}</span></a><p class="card__brand">${brand}</p><span class="card__price">$${price.toFixed(2)}</span></li>`,
  );
  return `<nav class="breadcrumbs"><ol><li><a href="/">Home</a></li><li><a href="/collections/all">Shop</a></li><li>${page.name}</li></ol></nav>
  <article class="product"><div class="gallery">${[0, 1, 2, 3].map((view) => `<div class="media">${renderImage(page.index * 4 + view, page.name)}</div>`).join('')}</div>
    <div class="product__summary"><a class="product__brand" href="/brands">${page.brand}</a><h1 class="product__title">${page.name}</h1>
      <div class="product__meta"><span>SKU:</span> <span class="product__sku">${page.sku}</span></div>
      <p class="product__price">$${page.price.toFixed(2)}</p><p class="product__stock">${page.availability}</p>
      <form method="post" action="/cart"><label>Quantity <input type="number" value="1"></label><button class="button">Add to cart</button></form></div>
    <section class="description"><h2>Description</h2>${page.paragraphs.map((text) => `<p>${text}</p>`).join('\n')}</section>
    <section><h2>Details</h2><table class="specifications">${page.specifications.map(([label, value]) => `<tr><th>${label}</th><td>${value}</td></tr>`).join('\n')}</table></section></article>
  <section class="reviews"><h2>Reviews</h2><ul>${reviews.join('\n')}</ul></section>
  <section class="related"><h2>You may also like</h2><ul class="card-grid">${cards.join('\n')}</ul></section>`;
}

function renderDocument(headHtml: string, mainHtml: string, scriptHtml: string): string {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
${headHtml}<link rel="stylesheet" href="/shop.css"></head><body>${HEADER}<main id="main">${mainHtml}</main>${FOOTER}${scriptHtml}</body></html>`;
}

export function renderServerPage(index: number): string {
  const page = getProductPage(index);
  const { name, sku, brand, price, paragraphs } = page;
  const offers = { '@type': 'Offer', price, priceCurrency: 'USD' };
  const entity = {
    '@context': 'https://schema.org',
    '@type': 'Product',
    name,
    sku,
    brand,
    description: paragraphs[0],
    offers,
  };
  return renderDocument(
    `<title>${name} | Home Goods</title><link rel="canonical" href="/products/${index}"><meta property="og:title" content="${name}">
<script type="application/ld+json">${JSON.stringify(entity)}</script>`,
    renderMain(page),
    `<script>window.analytics = ${JSON.stringify({ page: 'product', sku, impressions: page.related })};</script>
<script>document.documentElement.classList.add('js');</script>`,
  );
}

/** The same for every script-rendered product. */
export const APP_SHELL = renderDocument('<title>Home Goods</title>', '', '<script src="/app.js"></script>');

export const APP_SCRIPT = `fetch('/api/products/' + location.pathname.split('/').pop()).then((response) => response.json()).then((page) => {
  document.title = page.name + ' | Home Goods';
  document.querySelector('main').innerHTML = (${renderMain.toString()})(page);
});`;
