import Vue from 'vue';
import VueRouter, { type RouteConfig } from 'vue-router';
import Home from './features/Home.vue';
import Catalogue from './features/courses/Catalogue.vue';
import CourseFrame from './features/courses/CourseFrame.vue';
import BasketHint from './features/courses/BasketHint.vue';
import { courses } from './domain';

Vue.use(VueRouter);

const routes: RouteConfig[] = [
  { path: '/', name: 'Home', component: Home },
  { path: '/courses', name: 'Courses', components: { default: Catalogue, hint: BasketHint } },
  {
    path: '/courses/:id(\\d+)',
    component: CourseFrame,
    props: (route) => ({ id: Number(route.params.id) }),
    beforeEnter: (to, _from, next) => (courses[+to.params.id - 1] ? next() : next('/missing')),
    children: [
      { path: '', component: () => import('./features/courses/Syllabus.vue') },
      { path: 'reviews', component: () => import('./features/courses/Reviews.vue') },
      { path: 'quiz', component: () => import('./features/courses/Quiz.vue') },
    ],
  },
  { path: '/basket', name: 'Basket', component: () => import('./features/courses/Basket.vue') },
  { path: '/learners', name: 'Learners', component: () => import('./features/people/Learners.vue') },
  { path: '/learners/:id', component: () => import('./features/people/Learner.vue') },
  { path: '/enrol', name: 'Enrol', component: () => import('./features/people/Enrol.vue') },
  { path: '/grades', name: 'Grades', component: () => import('./features/people/Grades.vue') },
  { path: '/attendance', name: 'Attendance', component: () => import('./features/people/Attendance.vue') },
  { path: '/timetable', name: 'Timetable', alias: '/calendar', component: () => import('./features/office/Timetable.vue') },
  { path: '/budget', name: 'Budget', component: () => import('./features/office/BudgetPlan.vue') },
  { path: '/messages', name: 'Messages', component: () => import('./features/office/Messages.vue') },
  { path: '/certificates', name: 'Certificates', component: () => import('./features/office/Certificates.vue') },
  { path: '/survey', name: 'Survey', component: () => import('./features/office/Survey.vue') },
  { path: '/help', name: 'Help', component: () => import('./features/Help.vue') },
  { path: '/profile', name: 'Profile', component: () => import('./features/Profile.vue') },
  { path: '*', component: { render: (h) => h('p', ['No such page. ', h('router-link', { props: { to: '/' } }, 'Start again')]) } },
];

export const router = new VueRouter({ mode: 'history', routes, scrollBehavior: (_to, _from, saved) => saved ?? { x: 0, y: 0 } });
export const sections = routes.flatMap((route) => route.name ?? []);
